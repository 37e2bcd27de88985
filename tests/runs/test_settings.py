import os
import subprocess
import sys

import pytest

from giftgenius.settings.data_folder import prepare_folder
from giftgenius.settings.environment import Environment, host_in, load_env_file
from giftgenius.settings.services import database_settings, mail_settings
from tests.support.needs import ROOT

env = Environment()
NAME = "GIFTGENIUS_EXAMPLE"


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("saved", "value"),
    [
        (b"A = one \r\n", "one"),
        (b"  export A=one  # why\n  # more\n \n", "one"),
        (b'A="one # two" # why', "one # two"),
        (b"A='$one'", "$one"),
        (b"A=one#two=", "one#two="),
        (rb"A=C:\Users\new", r"C:\Users\new"),
        (rb'A="say \"hi\""', 'say "hi"'),
        (b"A= # later", ""),
        (b"A=one\nA=two", "two"),
        ("A=año".encode("utf-8-sig"), "año"),
    ],
)
def test_an_env_file_is_read_as_people_save_it(tmp_path, saved, value):
    (tmp_path / ".env").write_bytes(saved)
    load_env_file()
    assert os.environ["A"] == value


@pytest.mark.parametrize(
    "line", [b"A: secret", b'A="secret', "A=“secret”".encode(), rb'A="C:\secret\new"']
)
def test_a_line_that_cannot_be_read_is_named_and_not_quoted(tmp_path, line):
    (tmp_path / ".env").write_bytes(b"B=1\n" + line)
    with pytest.raises(SystemExit, match="Line 2 of") as refusal:
        load_env_file()
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_in_another_encoding_is_told_which_to_use(tmp_path, encoding):
    (tmp_path / ".env").write_text("A=año", encoding)
    with pytest.raises(SystemExit, match="saved as UTF-8"):
        load_env_file()


def test_the_environment_wins_over_the_file(tmp_path):
    (tmp_path / ".env").write_text("A=file")
    os.environ["A"] = "environment"
    load_env_file()
    assert os.environ["A"] == "environment"


def test_only_a_file_that_was_named_has_to_exist(tmp_path):
    (tmp_path / ".env").mkdir()
    load_env_file()
    os.environ["GIFTGENIUS_ENV_FILE"] = "missing.env"
    with pytest.raises(SystemExit, match=r"missing\.env"):
        load_env_file()


@pytest.mark.parametrize(
    ("kind", "text", "default", "value"),
    [
        ("bool", "", True, True),
        ("bool", "Off", True, False),
        ("int", " ", 3, 3),
        ("int", "0", 3, 0),
        ("positive", "0.5", 15.0, 0.5),
        ("str", " $ecret\r", "", "$ecret"),
        ("unless_blank", "", "none", ""),
        ("country", "uk", "US", "GB"),
        ("address", "http://[::1]:8080/v1/", "", "http://[::1]:8080/v1"),
        ("time_zone", "Europe/Madrid", "UTC", "Europe/Madrid"),
    ],
)
def test_a_value_means_what_it_says_and_blank_means_the_default(kind, text, default, value):
    os.environ[NAME] = text
    assert getattr(env, kind)(NAME, default) == value


@pytest.mark.parametrize(
    ("kind", "text", "default"),
    [
        ("bool", "ture", True),
        ("int", "1.5", 3),
        ("int", "-1", 3),
        ("float", "500ms", 4.0),
        ("float", "nan", 4.0),
        ("positive", "0", 4.0),
        ("country", "Germany", "US"),
        ("address", "localhost:11434/v1", ""),
        ("address", "http://[x", ""),
        ("time_zone", "Madrid", "UTC"),
        ("time_zone", "Europe", "UTC"),
    ],
)
def test_a_value_that_cannot_be_used_names_its_setting(kind, text, default):
    os.environ[NAME] = text
    with pytest.raises(SystemExit, match=f"{NAME} must be"):
        getattr(env, kind)(NAME, default)


def test_hosts_may_be_written_as_addresses():
    os.environ[NAME] = "a.test, B.test:8000 https://c.test/,.d.test,[::2]:80,*"
    hosts = [host_in(each) for each in env.list(NAME, default=[])]
    assert hosts == ["a.test", "b.test", "c.test", ".d.test", "[::2]", "*"]


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("me:p%40ss@db:5433/gifts", {"USER": "me", "PASSWORD": "p@ss", "HOST": "db", "PORT": 5433}),
        ("me:p#s[s@db/gifts", {"PASSWORD": "p#s[s", "NAME": "gifts"}),
        ("me@one:5432,two:5433/gifts", {"HOST": "one,two", "PORT": "5432,5433"}),
        ("me@//run/postgresql/gifts", {"HOST": "/run/postgresql", "NAME": "gifts"}),
        ("db/gifts?sslmode=require&conn_max_age=5", {"OPTIONS": {"sslmode": "require"}}),
        ("db/gifts?disable_server_side_cursors=True", {"DISABLE_SERVER_SIDE_CURSORS": True}),
    ],
)
def test_a_database_address_is_read(address, expected):
    assert database_settings(f"postgresql://{address}").items() >= expected.items()


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("smtp+tls://me%40a.test:x@mail:587", {"EMAIL_HOST_USER": "me@a.test", "EMAIL_PORT": 587}),
        ("smtps://mail", {"EMAIL_HOST": "mail", "EMAIL_USE_TLS": True}),
        ("smtp+ssl://mail", {"EMAIL_USE_SSL": True}),
        ("smtp://mail?email_use_tls=1", {"EMAIL_USE_TLS": True}),
        ("filemail:////var/mail", {"EMAIL_FILE_PATH": "/var/mail"}),
    ],
)
def test_a_mail_address_is_read(address, expected):
    assert mail_settings(address).items() >= expected.items()


@pytest.mark.parametrize("address", ["imap://me:secret@mail", "smtp://me:secret/x@mail"])
def test_a_mail_address_that_cannot_be_used_is_named_and_not_quoted(address):
    with pytest.raises(SystemExit, match="GIFTGENIUS_EMAIL_URL must be") as refusal:
        mail_settings(address)
    assert "secret" not in str(refusal.value)


def test_a_data_folder_that_cannot_be_made_names_its_setting(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="GIFTGENIUS_DATA_DIR"):
        prepare_folder(tmp_path / "file")


def test_a_command_reports_a_bad_setting_in_one_line(tmp_path):
    (tmp_path / ".env").write_text("GIFTGENIUS_DATA_DIR=.\nGIFTGENIUS_BREAKER_SECONDS = 5 min")
    command = [sys.executable, ROOT / "manage.py", "tools", "--json"]
    done = subprocess.run(command, env={}, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert done.stderr.startswith("GIFTGENIUS_BREAKER_SECONDS must be")
