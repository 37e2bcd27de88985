"""An alert as each chat service wants it. They read text as markup, so it holds only our words."""

from urllib.parse import urlsplit

from giftgenius.health.models import Alert

FORMATS_BY_HOST = {
    "discord.com": "discord",
    "discordapp.com": "discord",
    "chat.googleapis.com": "google-chat",
    "webhook.office.com": "teams",
    "logic.azure.com": "teams",
    "api.powerplatform.com": "teams",
}


def format_for(address: str) -> str:
    parts = urlsplit(address)
    if parts.path.endswith("/slack"):  # Discord's own address for Slack's format
        return "plain"
    host = f".{parts.hostname}"
    return next(
        (name for end, name in FORMATS_BY_HOST.items() if host.endswith(f".{end}")), "plain"
    )


def payload_for(alert: Alert, form: str) -> dict[str, object]:
    headline = f"GiftGenius: {alert.subject}"
    text = f"{headline}\n{alert.link}"
    if form == "discord":
        return {"content": text, "allowed_mentions": {"parse": []}}
    if form == "google-chat":
        return {"text": text}
    if form == "teams":
        card = {
            "type": "AdaptiveCard",
            "version": "1.4",
            "body": [{"type": "TextBlock", "text": headline, "wrap": True}],
            "actions": [{"type": "Action.OpenUrl", "title": "Open", "url": alert.link}],
        }
        attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "content": card}
        return {"type": "message", "attachments": [attachment]}
    own = {"id": alert.id, "subject": alert.subject, "body": alert.body, "link": alert.link}
    return {"text": text, **own}
