"""Rewrites the tables in docs/graph.md from the schema. A test fails when they are out of date."""

from pathlib import Path

from graph_models.schema import NODES, RELATIONSHIPS, Properties

PAGE = Path(__file__).parents[1] / "docs" / "graph.md"
MARK = "<!-- Generated from here on by `python -m scripts.schema_page`. -->\n"


def page() -> str:
    lines = ["", "## Relationships", "", "| Pattern | Meaning | Properties |", "|---|---|---|"]
    for kind in RELATIONSHIPS:
        names = ", ".join(f"`{name}`" for name in kind.properties)
        lines.append(
            f"| `(:{kind.start.label})-[:{kind.type}]->(:{kind.end.label})` | {kind.description} | {names} |"
        )
    lines += _table({name: about for kind in RELATIONSHIPS for name, about in kind.properties.items()})
    lines += ["", "## Nodes", "", "Each has a string `id`."]
    for node in NODES:
        lines += ["", f"### {node.label}", "", node.description, *_table(node.imported | node.derived)]
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


def _table(properties: Properties) -> list[str]:
    rows = [f"| `{name}` | {kind} | {description} |" for name, (kind, description) in properties.items()]
    return ["", "| Property | Type | Meaning |", "|---|---|---|", *rows] if rows else []


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
