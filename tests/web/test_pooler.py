"""PgBouncer refuses the start-up options that make a connection read-only."""

from tests.install.conftest import empty, host  # noqa: F401
from tests.install.test_pooler_and_standby import pooled  # noqa: F401
from tests.web.serving import serving


def test_the_server_warns_and_answers_through_pgbouncer(pooled, capsys):  # noqa: F811
    with serving(pooled) as site:
        assert site.get("api/layers").json()["layers"] == []
    assert "set default_transaction_read_only" in capsys.readouterr().err
