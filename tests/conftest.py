import pytest

from core.case import Case
from core.progress import silent
from core.settings import Settings
from graph_models import case_node
from graph_models.graph import Graph
from tests.cases import Bench
from whospread.database import start_database
from whospread.processes import own


@pytest.fixture(scope="session")
def neo4j_settings(tmp_path_factory):
    """One real server for every test that needs only a graph, since each takes seconds to start."""
    with own(Case.open_or_create(tmp_path_factory.mktemp("server") / "case")) as processes:
        case = start_database(processes, silent)
        yield Settings(neo4j_url=case.settings.neo4j_url, neo4j_password=case.secret("neo4j"))


@pytest.fixture
def bench(neo4j_settings, tmp_path):
    """An empty case on that server."""
    case = Case(Case.open_or_create(tmp_path / "case").path, neo4j_settings)
    with Graph(case) as graph:
        graph.write("MATCH (n) DETACH DELETE n")
        case_node.prepare(graph)
        yield Bench(case, graph, tmp_path)
