"""An OpenAI-compatible server on loopback that refuses what real providers refuse.

Each request takes the next entry of `script`: a message, a `Reply`, or a function from the
request's body to either. Once the script is used up, the server plays a competent model.
"""

import json
import secrets

from tests.support.loopback import Loopback, Reply

PROFILE = {
    "relationship": "niece",
    "age": 6,
    "interests": ["unicorns"],
    "budget_max": 25,
    "currency": "USD",
}


def call(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"id": f"call_{secrets.token_hex(4)}", "type": "function", "function": function}


def calls(*tool_calls):
    return {"role": "assistant", "content": None, "tool_calls": list(tool_calls)}


def says(text):
    return {"role": "assistant", "content": text}


def completion(message, finish_reason=None):
    reason = finish_reason or ("tool_calls" if message.get("tool_calls") else "stop")
    return Reply(
        {
            "object": "chat.completion",
            "id": "chatcmpl-1",
            "created": 0,
            "model": "scripted",
            "choices": [{"index": 0, "message": message, "finish_reason": reason}],
            "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
        }
    )


def offered(body):
    return [tool["function"]["name"] for tool in body.get("tools", [])]


def tool_replies(body):
    return [json.loads(m["content"]) for m in body["messages"] if m["role"] == "tool"]


def fitting_ids(body):
    filtered = [reply for reply in tool_replies(body) if "fit" in reply]
    return [item["id"] for item in filtered[-1].get("candidates", [])] if filtered else []


class ModelServer(Loopback):
    def __init__(self, *script, profile=PROFILE, queries=("unicorn toy", "unicorn craft kit")):
        super().__init__()
        self.script = list(script)
        self.profile = profile
        self.queries = list(queries)
        self.refusals = []

    @property
    def environ(self):
        return {"OPENAI_BASE_URL": f"{self.url}/v1", "OPENAI_API_KEY": "sk-test-0123456789"}

    @property
    def bodies(self):
        return [request.json for request in self.requests]

    def handle(self, request):
        body = request.json
        if complaint := self.complaint_about(body):
            self.refusals.append(complaint)
            return Reply({"error": {"message": complaint, "type": "invalid_request_error"}}, 400)
        entry = self.script.pop(0) if self.script else self.play_well
        answer = entry(body) if callable(entry) else entry
        return answer if isinstance(answer, Reply) else completion(answer)

    def play_well(self, body):
        tools, replies = offered(body), tool_replies(body)
        searches = [name for name in tools if name.startswith("search_gifts")]
        request = json.loads(body["messages"][1]["content"]) if tools else {}
        if "format_gift_cards" in tools and (fitting_ids(body) or not searches):
            room = 5 - len(request.get("cards_that_stay", []))
            picks = [{"id": key, "why": "A lovely match."} for key in fitting_ids(body)[:room]]
            return calls(call("format_gift_cards", picks=picks, summary="The first is my pick."))
        if "ask_user" in tools and any(reply.get("missing") for reply in replies):
            return calls(call("ask_user", question="What may it cost?", suggestions=["$25"]))
        saved = any("next_phase" in reply for reply in replies)
        saving = [] if saved else [call("save_profile", **self.profile)]
        searching = [call(name, queries=self.queries) for name in searches]
        return calls(*saving, *searching) if tools else says("ready")

    def complaint_about(self, body):
        if unsupported := {"max_tokens", "stop", "temperature"} & body.keys():
            return f"Unsupported parameter: {unsupported}"
        if body.get("tools") == []:
            return "tools must not be empty"
        if "tools" in body and body["model"].startswith("gpt-6"):  # noqa: SIM102
            if body.get("reasoning_effort") != "none":
                return "Function tools need an effort of none on this API"
        if not all(is_strict(tool["function"]["parameters"]) for tool in body.get("tools", [])):
            return "Invalid schema for a strict function"
        asked = [c["id"] for message in body["messages"] for c in message.get("tool_calls", [])]
        answered = [m["tool_call_id"] for m in body["messages"] if m["role"] == "tool"]
        if asked != answered or len(set(asked)) < len(asked):
            return "Each tool call needs an id of its own and one result"
        if not all(len(key) == 9 and key.isalnum() for key in asked):
            return "A tool call's id must be nine letters or digits"
        if "tool_choice" in body and "tools" not in body:
            return "tool_choice needs tools"
        return None


class ResponsesServer(ModelServer):
    """The same model behind the Responses API."""

    def handle(self, request):
        body = request.json
        items = body["input"]
        asked, answered = (
            [item["call_id"] for item in items if item.get("type") == kind]
            for kind in ("function_call", "function_call_output")
        )
        unsealed = [
            i for i in items if i.get("type") == "reasoning" and "encrypted_content" not in i
        ]
        if asked != answered or unsealed or {"messages", "max_completion_tokens"} & body.keys():
            self.refusals.append(body)
        if self.script:
            return self.script.pop(0)
        results = [{"role": "tool", "content": i["output"]} for i in items if "output" in i]
        as_chat = {
            "tools": [{"function": tool} for tool in body["tools"]],
            "messages": [{"role": "system"}, items[0], *results],
        }
        words = [{"type": "output_text", "text": "On it."}]
        output = [
            {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"},
            {"type": "message", "role": "assistant", "phase": "commentary", "content": words},
            *(
                {"type": "function_call", "id": "fc_1", "call_id": each["id"], **each["function"]}
                for each in self.play_well(as_chat)["tool_calls"]
            ),
        ]
        usage = {"input_tokens": 100, "output_tokens": 20}
        return Reply({"status": "completed", "error": None, "output": output, "usage": usage})


def is_strict(schema):
    if isinstance(schema, list):
        return all(map(is_strict, schema))
    if not isinstance(schema, dict):
        return True
    if schema.get("type") in ("object", ["object", "null"]):
        closed = schema.get("additionalProperties") is False
        if not closed or set(schema.get("required", [])) != set(schema.get("properties", {})):
            return False
    return "default" not in schema and all(map(is_strict, schema.values()))
