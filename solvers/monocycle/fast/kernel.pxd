# The C types of kernel.py.
cimport cython

@cython.locals(
    head=Py_ssize_t, layer_end=Py_ssize_t, place=Py_ssize_t, state=Py_ssize_t, before=Py_ssize_t, mark=int, is_new=int,
    compiled=bint,
)
cpdef tuple spread(
    unsigned char *marks,
    const unsigned char *free,
    const int[::1] unroll,
    int[::1] queue,
    Py_ssize_t tail,
    int seconds,
    Py_ssize_t wanted,
)

@cython.locals(length=Py_ssize_t, after=Py_ssize_t, nearer=int, move=int)
cpdef Py_ssize_t descend(
    const unsigned char *marks, const int[::1] moves, Py_ssize_t state, unsigned char[::1] route
)
