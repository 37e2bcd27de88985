"""What the adapters send and the fake shops answer, against the vendors' own schemas."""

import json

from jsonschema import Draft202012Validator

from tests.support.needs import shared_file


def spec(name):
    return json.loads(shared_file(f"reference/specs/{name}").read_text())


def strict(schema):
    """OpenAPI's `nullable` in JSON Schema's terms, and no field that the vendor does not list."""
    if isinstance(schema, list):
        return [strict(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {name: strict(part) for name, part in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        schema["additionalProperties"] = False
    return {"anyOf": [{"type": "null"}, schema]} if schema.get("nullable") else schema


def typed(text, schema):
    if schema["type"] == "array":
        return [typed(part, schema["items"]) for part in text.split(",")]
    return text if schema["type"] == "string" else json.loads(text)


async def test_etsy_traffic_follows_its_openapi_file(etsy, connect, brief):
    api = spec("etsy-v3-search.openapi.json")
    await connect(etsy).search(["tea"], brief(budget_min=10))
    assert len(etsy.calls) == 2
    for call in etsy.calls:
        operation = api["paths"][f"/v3/application{call.path}"]["get"]
        parameters = {each["name"]: each["schema"] for each in operation["parameters"]}
        for name, text in call.query.items():
            Draft202012Validator(parameters[name]).validate(typed(text, parameters[name]))
        schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
        validator = Draft202012Validator({**schema, "components": strict(api["components"])})
        validator.validate(etsy.handle(call).body)


async def test_shopify_traffic_follows_the_ucp_schema(shopify, connect, brief):
    definitions = spec("ucp-catalog-search.schema.json")["$defs"]
    await connect(shopify).search(["tea"], brief(budget_min=10))
    [call] = shopify.calls
    traffic = {
        "search_request": call.json["params"]["arguments"]["catalog"],
        "search_response": shopify.handle(call).body["result"]["structuredContent"],
    }
    for name, message in traffic.items():
        schema = {"$ref": f"#/$defs/shopping.catalog_search/$defs/{name}", "$defs": definitions}
        Draft202012Validator(schema).validate(message)
