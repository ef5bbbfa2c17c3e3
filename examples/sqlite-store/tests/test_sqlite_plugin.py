from bullscows_sqlite import SqliteStore

from bullscows.testing import check_store


def test_it_keeps_the_store_contract():
    check_store(lambda folder: SqliteStore(folder / "records.sqlite"))
