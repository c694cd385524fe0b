"""Compiles the search's kernel while the package is built or installed.

With no C compiler it compiles nothing, and the kernel runs as Python. With one, any failure is an error:
a fault here must not pass for a missing compiler.
"""

import runpy
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

FOLDER = Path("solvers", "monocycle", "fast")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the annotations are for mypy; the C types are in the .pxd
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
}
PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"


class KernelHook(BuildHookInterface):
    def initialize(self, version, build_data):
        self.scratch = TemporaryDirectory()
        scratch, folder = Path(self.scratch.name), Path(self.root) / FOLDER
        if not can_compile(scratch):
            self.app.display_warning("Found no C compiler for Python modules, so the search runs as Python.")
            return
        built = compile_kernel(folder, scratch)
        if version == "editable":
            # Removed, never written over: a running program may have the old file mapped.
            for old in folder.glob(f"_kernel_*{''.join(built.suffixes)}"):
                old.unlink()
            shutil.copy(built, folder)
        else:
            build_data["force_include"][str(built)] = (FOLDER / built.name).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()


def can_compile(scratch):
    """Whether even an empty module can be built, which takes a compiler and Python's headers."""
    source = scratch / "probe.c"
    source.write_text(PROBE, encoding="utf-8")
    try:
        build(Extension("probe", [str(source)]), scratch)
    except (CCompilerError, ExecError, PlatformError):
        return False
    return True


def compile_kernel(folder, scratch):
    naming = runpy.run_path(str(folder / "build_name.py"))
    name = naming["build_name"]()
    for source in naming["SOURCES"]:
        shutil.copy(folder / source, (scratch / source).with_stem(name))
    extension = Extension(name, [str(scratch / f"{name}.py")])
    return build(cythonize(extension, compiler_directives=DIRECTIVES, quiet=True)[0], scratch)


def build(extension, scratch):
    command = Distribution({"ext_modules": [extension]}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(scratch)
    command.ensure_finalized()
    command.run()
    return Path(command.get_ext_fullpath(extension.name))
