import json
from collections.abc import Callable
from typing import Any

import numpy as np


def fault_of(function: Callable[..., Any], key: dict[str, Any], words: dict[str, str]) -> str:
    trial, results = key["trial"], []
    for case in trial["cases"]:
        given = [case[name] for name in trial["arguments"]]
        arguments = [np.array(it, dtype=float) if np.ndim(it) else float(it) for it in given]
        results.append(np.asarray(function(*arguments), dtype=float))

    for case, got, (values, allowed) in zip(trial["cases"], results, key["expected"]):
        expected = np.array(values[0] if trial["function"] == "loss" else values)
        if got.shape != expected.shape:
            return words["shape"].format(expected=expected.shape, got=got.shape)
        if np.all(np.isfinite(got) if case["isExtreme"] else np.abs(got - expected) <= allowed):
            continue
        fault = words["values"].format(case=words[case["name"]], expected=expected, got=got)
        for sentence, slipped in key["slips"]:
            if np.allclose(results[key["telling"]].ravel(), slipped, rtol=1e-3):
                return f"{fault}\n    {sentence}"
        return f"{fault}\n    {words['overflow']}" if case["isExtreme"] else fault
    return ""


def check(names: dict[str, Any], answers: str) -> bool:
    words, keys = json.loads(answers)
    for key in keys:
        name = key["trial"]["function"]
        try:
            with np.errstate(all="ignore"):
                fault = fault_of(names[name], key, words) if name in names else words["unwritten"]
        except NotImplementedError:
            fault = words["unwritten"]
        print(f"{name}: {fault or words['ok']}")
        # The later functions may call this one, and would be blamed for its mistake.
        if fault:
            return False
    return True
