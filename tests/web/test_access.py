import pytest


def test_every_route_but_static_files_needs_the_link(app):
    stranger = app.test_client()
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint != "static"]
    assert len(rules) > 20
    for rule in rules:
        address = rule.build(dict.fromkeys(rule.arguments, "x"))[1]
        for method in rule.methods:
            assert stranger.open(f"{address}?token=wrong", method=method).status_code == 401, address


def test_the_link_signs_in_and_leaves_the_address_bar(app, bench):
    client = app.test_client()
    response = client.get("/accounts", query_string={"q": "a", "token": bench.case.secret("web")})
    assert response.location == "http://localhost/accounts?q=a"
    assert "HttpOnly" in response.headers["Set-Cookie"]
    assert client.get("/accounts").status_code == 200


def test_a_script_signs_in_with_a_header(app, bench):
    headers = {"Authorization": f"Bearer {bench.case.secret('web')}"}
    assert app.test_client().get("/api/jobs", headers=headers).json["jobs"] == []


def test_another_name_for_this_machine_is_refused(app, bench):
    headers = {"Host": "rebound.example", "Authorization": f"Bearer {bench.case.secret('web')}"}
    assert app.test_client().get("/api/", headers=headers).status_code == 400


@pytest.mark.parametrize(("destination", "status"), [("script", 403), ("iframe", 403), ("document", 200)])
def test_another_page_can_only_link_here(client, destination, status):
    headers = {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": destination}
    assert client.get("/", headers=headers).status_code == status


def test_a_form_from_elsewhere_starts_nothing(client):
    assert client.post("/jobs/analyze").status_code == 400
    assert client.post("/api/uploads?name=a", data="x").status_code == 400
    assert client.get("/api/jobs").json["jobs"] == []
