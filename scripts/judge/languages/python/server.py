# server.py SCRIPT MICROSECONDS KIB FILE_BYTES OUTPUT ERRORS < requests
# Runs one of a problem's own programs many times from one start of Python, by forking. Requests and
# replies are those of common/measure.c. It is only a short cut: a run that is slow, or that ends by
# an exception or a signal, is reported as "unstarted", and the judge repeats it in a fresh process.
import gc
import os
import resource
import signal
import sys
import time

# Importing these changes nothing that a program can see, and random is seeded anew by a fork.
COMMON_MODULES = "bisect collections copy fractions functools heapq itertools math random re string"
GAVE_UP = 113  # the exit code of a run that has to be repeated
CAN_FREEZE = hasattr(gc, "freeze")  # PyPy cannot


def freeze():
    """Hides the present objects from the collector, so that a child need not copy their memory."""
    if CAN_FREEZE:
        gc.freeze()


def stop(child):
    try:
        os.killpg(child, signal.SIGKILL)
    except OSError:
        pass


def watch(child, seconds):
    """Waits for a run, ends all that it has started, and gives the reply."""

    def end_all(number, frame):
        stop(child)
        os._exit(128 + number)

    began = time.monotonic()
    signal.signal(signal.SIGTERM, end_all)
    signal.signal(signal.SIGALRM, lambda number, frame: stop(child))
    signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
    _, status, usage = os.wait4(child, 0)
    signal.setitimer(signal.ITIMER_REAL, 0)
    stop(child)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    if not os.WIFEXITED(status) or os.WEXITSTATUS(status) == GAVE_UP:
        return b"unstarted 0 0 0 0\n"
    elapsed = (time.monotonic() - began) * 1e6
    used = (usage.ru_utime + usage.ru_stime) * 1e6
    return b"exit %d %d %d 0\n" % (os.WEXITSTATUS(status), used, elapsed)


def serve(seconds):
    """Returns only in a child, with the words of its request."""
    requests = open(os.dup(0), "rb")
    for request in requests:
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            requests.close()
            return os.fsdecode(request[:-1]).split("\037")
        os.write(1, watch(child, seconds))
    os._exit(0)


def redirect(stream, path, flags):
    file = os.open(path, flags, 0o666)
    os.dup2(file, stream)
    os.close(file)


def prepare_run():
    """Gives the code and its module, in a child that is set up as a fresh process would be."""
    script, microseconds, _, file_bytes, output, errors = sys.argv[1:]
    sys.path[0] = os.path.dirname(script)
    with open(script, "rb") as file:
        text = file.read()
    code = compile(text, script, "exec")
    for name in COMMON_MODULES.split():
        if name.encode() in text.replace(b",", b" ").split():
            __import__(name)
    most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    if most == resource.RLIM_INFINITY or most > int(file_bytes):
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(file_bytes), most))
    freeze()

    words = serve(int(microseconds) / 1e6)
    redirect(0, words[0], os.O_RDONLY)
    redirect(1, output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND)
    redirect(2, errors, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND)
    sys.stdin = open(0, encoding=sys.stdin.encoding, errors=sys.stdin.errors, newline="\n",
                     closefd=False)
    sys.__stdin__ = sys.stdin  # or a program that rewraps its buffer would have it closed
    sys.argv = [script] + words[1:]
    sys.excepthook = lambda *exception: os._exit(GAVE_UP)
    freeze()  # before the module is made, since the exit has to collect what the program leaves
    module = type(sys)("__main__")
    module.__file__ = script
    module.__builtins__ = sys.modules["builtins"]
    sys.modules["__main__"] = module
    return code, vars(module)


def has_work_at_exit():
    """An object with __del__, such as an open file, may still have something to write."""
    if "atexit" in sys.modules or "threading" in sys.modules:
        return True
    return any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))


def run(code, names):
    """Python's own exit costs more than a short run. It is left out if it has only to flush."""
    modules = len(sys.modules)
    try:
        exec(code, names)
    except SystemExit as request:
        if request.code not in (None, 0):
            raise
    if CAN_FREEZE and len(sys.modules) == modules and not has_work_at_exit():
        sys.stdout.flush()
        sys.__stdout__.flush()
        sys.stderr.flush()
        os._exit(0)


run(*prepare_run())
