#include "frame_file.h"

#include "temporary_file.h"

FrameFile frame_file_open(void) {
    int descriptor = temporary_file_create(TEMPORARY_FRAMES);
    temporary_file_remove(TEMPORARY_FRAMES);
    return (FrameFile){.stream = descriptor >= 0 ? fdopen(descriptor, "w+b") : NULL};
}

static bool write_bytes(void *context, const void *bytes, size_t length) {
    FrameFile *file = ((FrameStretch *)context)->file;
    file->size += (off_t)length;
    return fwrite(bytes, 1, length, file->stream) == length;
}

/* Seeking writes out what is still buffered, and fails if that does. */
static bool take_stream(const FrameStretch *stretch) {
    stretch->file->reader = stretch;
    return fseeko(stretch->file->stream, stretch->place, SEEK_SET) == 0;
}

static bool rewind_stretch(void *context) {
    FrameStretch *stretch = context;
    stretch->place = stretch->start;
    return take_stream(stretch);
}

static bool read_bytes(void *context, void *bytes, size_t length) {
    FrameStretch *stretch = context;
    bool is_placed = stretch->file->reader == stretch || take_stream(stretch);
    stretch->place += (off_t)length;
    return is_placed && fread(bytes, 1, length, stretch->file->stream) == length;
}

FrameStore frame_file_store(FrameFile *file, FrameStretch *stretch) {
    *stretch = (FrameStretch){file, file->size, file->size};
    return (FrameStore){write_bytes, rewind_stretch, read_bytes, stretch};
}
