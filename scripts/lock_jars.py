"""Rewrites the lock of Neo4j's and OpenGDS's jars. Only maintainers run this; it needs Maven."""

import hashlib
import re
import subprocess
import tempfile
from pathlib import Path

SERVER = ["org.neo4j:neo4j:5.26.30"]
GDS = [
    f"org.neo4j.gds:{artifact}:2.13.9"
    for artifact in ("proc", "opengds-extension", "open-write-services", "proc-sysinfo", "open-model-catalog")
]
LOCK = Path(__file__).parents[1] / "graph_models" / "server" / "jars.lock"
LISTED = re.compile(r"^\s*([\w.-]+):([\w.-]+):jar:(?:([\w.-]+):)?([\w.-]+):\w+:(\S+\.jar)", re.MULTILINE)


def resolve(coordinates: list[str]) -> dict[tuple[str, str, str], str]:
    """Lock lines by (group, artifact, classifier)."""
    dependencies = "".join(
        "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>".format(
            *coordinate.split(":")
        )
        for coordinate in coordinates
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(
            "<project><modelVersion>4.0.0</modelVersion><groupId>whospread</groupId><artifactId>jars</artifactId>"
            f"<version>0</version><dependencies>{dependencies}</dependencies></project>"
        )
        options = ["-DincludeScope=runtime", "-DoutputAbsoluteArtifactFilename", "-DoutputFile=list"]
        goal = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:list"
        subprocess.run(["mvn", "-q", "-B", goal, *options], cwd=folder, check=True)
        listing = Path(folder, "list").read_text()
    return {
        (group, artifact, classifier): f"{':'.join(filter(None, (group, artifact, version, classifier)))} "
        + hashlib.sha256(Path(path).read_bytes()).hexdigest()
        for group, artifact, classifier, version, path in LISTED.findall(listing)
    }


if __name__ == "__main__":
    # Two trees, because GDS asks for older versions of some of the server's own dependencies.
    jars = resolve(GDS) | resolve(SERVER)
    LOCK.write_text("".join(f"{line}\n" for line in sorted(jars.values())))
