"""A tool's strict JSON schema, in as few tokens as will do."""

from functools import lru_cache
from typing import Any

from openai import pydantic_function_tool

from agents.tools.base import AnyTool

# Code checks the bounds and says so when one is broken. Not every server takes them.
_UNSAID = {"title", "default", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}


@lru_cache(maxsize=64)
def tool_schema(tool: AnyTool) -> dict[str, Any]:
    """In the form of Chat Completions."""
    listed = pydantic_function_tool(tool.arguments, name=tool.name, description=tool.description)
    function = dict(listed["function"])
    schema: Any = function["parameters"]
    function["parameters"] = _lean(schema, schema.get("$defs", {}))
    return {"type": "function", "function": function}


def _lean(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in schema:
        return _lean(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    lean = {key: value for key, value in schema.items() if key not in _UNSAID | {"$defs"}}
    match lean.get("anyOf"):
        case [{"type": str(kind)} as value, {"type": "null"}]:
            del lean["anyOf"]
            lean |= _lean(value, definitions) | {"type": [kind, "null"]}
            if "enum" in lean:
                lean["enum"] = [*lean["enum"], None]
            return lean
    if "items" in lean:
        lean["items"] = _lean(lean["items"], definitions)
    if "properties" in lean:
        lean["properties"] = {n: _lean(part, definitions) for n, part in lean["properties"].items()}
    return lean
