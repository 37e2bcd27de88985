from django.contrib import admin


def sign_in(client, password, address):
    form = {"username": "admin", "password": password}
    return client.post("/admin/login/", form, headers={"X-Forwarded-For": address})


def test_guessing_locks_out_that_client_alone(client, admin_user, settings):
    settings.GIFTGENIUS_PROXIES = 1
    guesses = [sign_in(client, "guess", "192.0.2.1").status_code for _ in range(5)]
    assert guesses == [200, 200, 200, 200, 429]
    locked_out = sign_in(client, "password", "192.0.2.1")
    assert (locked_out.status_code, locked_out["Retry-After"]) == (429, "900")
    assert sign_in(client, "password", "192.0.2.2").status_code == 302


def test_scripts_can_still_check_a_password(client, admin_user):
    assert client.login(username="admin", password="password")
    assert not client.login(username="admin", password="guess")


def test_the_throttles_tables_stay_out_of_the_admin():
    assert "axes" not in {model._meta.app_label for model in admin.site._registry}
