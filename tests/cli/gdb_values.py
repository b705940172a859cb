"""Run by gdb: at each line that is marked `// stop`, prints the line and the variables in sight as JSON."""

import json
import os

import gdb


def plain(value):
    kind = value.type.strip_typedefs()
    if printer := gdb.default_visualizer(value):
        hint = printer.display_hint() if hasattr(printer, "display_hint") else None
        if hint == "string":
            return printer.to_string().value().string()
        items = [plain(item) for _, item in printer.children()]
        return dict(zip(items[::2], items[1::2])) if hint == "map" else items
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return value.string() if kind.target().sizeof == 1 else [plain(value[at]) for at in range(kind.range()[1] + 1)]
    if kind.code == gdb.TYPE_CODE_STRUCT:
        members = {field.name: plain(value[field]) for field in kind.fields() if not field.is_base_class}
        return list(members.values()) if "first" in members else members
    if kind.code == gdb.TYPE_CODE_FLT:
        return float(value)
    return bool(value) if kind.code == gdb.TYPE_CODE_BOOL else chr(value) if kind.sizeof == 1 else int(value)


source = os.environ["SOURCE"]
with open(source) as lines:
    for number, line in enumerate(lines, 1):
        if "// stop" in line:
            gdb.Breakpoint(f"{source}:{number}")
gdb.execute("run < input > /dev/null")
while gdb.selected_inferior().pid:
    frame = gdb.selected_frame()
    line, block, values = frame.find_sal().line, frame.block(), {}
    while block:
        for symbol in block:
            is_own = (symbol.is_variable or symbol.is_argument) and symbol.symtab.filename == source
            if is_own and not symbol.name.startswith("__") and (symbol.line < line or symbol.is_argument):
                values.setdefault(symbol.name, plain(symbol.value(frame)))
        block = block.superblock
    print("stop", json.dumps([line, values]))
    gdb.execute("continue")
