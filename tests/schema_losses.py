"""What a client of an older OpenAPI schema would miss in a newer one."""

import math


def losses(old, new):
    return list(_Comparison(old, new).operations())


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def operations(self):
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                new = self.new["paths"].get(path, {}).get(method)
                if new is None or new["operationId"] != old["operationId"]:
                    yield f"{method} {path}"
                else:
                    yield from self.operation(old, new, f"{method} {path}")

    def operation(self, old, new, where):
        before, after = ({p["name"]: p for p in o.get("parameters", ())} for o in (old, new))
        yield from (f"{where} needs {n}" for n in after.keys() - before if after[n].get("required"))
        for name, parameter in before.items():
            now = after.get(name, {}).get("schema")
            yield from self.shape(parameter["schema"], now, f"{where} ?{name}", is_sent=True)
        yield from self.content(old.get("requestBody", {}), new.get("requestBody", {}), where, True)
        for status, response in old["responses"].items():
            if status not in new["responses"]:
                yield f"{where} {status}"
            else:
                yield from self.content(response, new["responses"][status], where, False)

    def content(self, old, new, where, is_sent):
        for kind, body in old.get("content", {}).items():
            now = new.get("content", {}).get(kind, {}).get("schema")
            yield from self.shape(body["schema"], now, f"{where} {kind}", is_sent)

    def shape(self, old, new, where, is_sent):
        if new is None:
            yield f"{where} is gone"
            return
        old, new = _resolved(old, self.old), _resolved(new, self.new)

        if "oneOf" in old or "oneOf" in new:
            for option in old.get("oneOf", [old]):
                offers = new.get("oneOf", [new])
                if all(list(self.shape(option, offer, where, is_sent)) for offer in offers):
                    yield f"{where} lost a form"
            return
        wider, narrower = (new, old) if is_sent else (old, new)
        broken = {
            "type": old.get("type") != new.get("type"),
            "null": narrower.get("nullable") and not wider.get("nullable"),
            "required": set(wider.get("required", ())) - set(narrower.get("required", ())),
            "enum": "enum" in new and set(old.get("enum", [None] * is_sent)) - set(new["enum"]),
            "limit": is_sent and _has_tighter_limit(old, new),
        }
        yield from (f"{where}: {what}" for what, is_broken in broken.items() if is_broken)
        if "items" in old:
            yield from self.shape(old["items"], new.get("items"), f"{where}[]", is_sent)
        for name, field in old.get("properties", {}).items():
            now = new.get("properties", {}).get(name)
            yield from self.shape(field, now, f"{where}.{name}", is_sent)


def _has_tighter_limit(old, new):
    most, least = ("maximum", "maxLength", "maxItems"), ("minimum", "minLength", "minItems")
    return any(new.get(key, math.inf) < old.get(key, math.inf) for key in most) or any(
        new.get(key, -math.inf) > old.get(key, -math.inf) for key in least
    )


def _resolved(shape, schema):
    if shape.get("oneOf", [{}])[-1].get("enum") == [None]:
        return _resolved(shape["oneOf"][0], schema) | {"nullable": True}
    if "anyOf" in shape:
        return {"oneOf": shape["anyOf"]}
    if "allOf" in shape:
        (inner,) = shape["allOf"]
        return _resolved(inner, schema) | {k: v for k, v in shape.items() if k != "allOf"}
    if "$ref" in shape:
        return _resolved(schema["components"]["schemas"][shape["$ref"].rpartition("/")[2]], schema)
    return shape
