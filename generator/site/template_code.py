"""The Python code that templates compile to, and how it is kept from one build to the next."""

import os
from keyword import iskeyword

from jinja2 import BytecodeCache, nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame

from generator.model.league import LeagueFile
from generator.storage.cache import Cache, key_of, tool_key


class DirectCode(CodeGenerator):
    """Leaves out what Jinja's own code tries at each dot, call and output. It is for the built-in templates.

    It gives the same pages as long as a dot names an attribute, and never a dict's key.
    """

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("from generator.site.filters import as_html as escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_Test(self, node: nodes.Test, frame: Frame) -> None:
        if node.name == "defined" and isinstance(node.node, nodes.Getattr):
            self.write("hasattr(")
            self.visit(node.node.node, frame)
            self.write(f", {node.node.attr!r})")
        else:
            super().visit_Test(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        if (
            forward_caller
            or node.dyn_args
            or node.dyn_kwargs
            or any(iskeyword(arg.key) for arg in node.kwargs)
        ):
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")


class KeptCode(BytecodeCache):
    """Jinja uses a template's kept code only while its source is the same."""

    def __init__(self, cache: Cache, league: LeagueFile) -> None:
        # Fixed texts and filtered constants are compiled in, in the league's language and time zone.
        self._cache, self._settings = cache, (league.language, league.timezone)

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        """Keeps the two apart, so that a template in a new folder takes the place of its old code."""
        return f"{super().get_cache_key(name)} {key_of(os.fsencode(filename or ''))}"

    def load_bytecode(self, bucket: Bucket) -> None:
        if code := self._cache.get(*self._name_and_key(bucket)):
            bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._cache.put(*self._name_and_key(bucket), bucket.bytecode_to_string())

    def _name_and_key(self, bucket: Bucket) -> tuple[str, str]:
        template = bucket.key.split()[0]
        generator = bucket.environment.code_generator_class.__name__
        return f"{template}.template", key_of(tool_key(), bucket.key, self._settings, generator)
