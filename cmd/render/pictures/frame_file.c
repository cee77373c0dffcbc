#include "frame_file.h"

#include "temporary_file.h"

FILE *frame_file_open(void) {
    int descriptor = temporary_file_create(TEMPORARY_FRAMES);
    temporary_file_remove(TEMPORARY_FRAMES);
    return descriptor >= 0 ? fdopen(descriptor, "w+b") : NULL;
}

static bool write_bytes(void *file, const void *bytes, size_t length) {
    return fwrite(bytes, 1, length, file) == length;
}

static bool rewind_file(void *file) {
    return fflush(file) == 0 && fseek(file, 0, SEEK_SET) == 0;
}

static bool read_bytes(void *file, void *bytes, size_t length) {
    return fread(bytes, 1, length, file) == length;
}

FrameStore frame_file_store(FILE *file) {
    return (FrameStore){write_bytes, rewind_file, read_bytes, file};
}
