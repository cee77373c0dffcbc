/* Messages to the renderer's listener, formatted as by printf. */
#ifndef MOONPHYS_RENDER_REPORT_H
#define MOONPHYS_RENDER_REPORT_H

#include <render/render.h>

/* Returns false, for the caller to pass on. */
__attribute__((format(printf, 2, 3))) bool report_error(const RenderListener *listener,
                                                        const char *format, ...);

__attribute__((format(printf, 2, 3))) void report_warning(const RenderListener *listener,
                                                          const char *format, ...);

bool report_no_memory(const RenderListener *listener);

/* For a scratch file that failed, with the cause in errno. */
bool report_scratch_failure(const RenderListener *listener);

#endif
