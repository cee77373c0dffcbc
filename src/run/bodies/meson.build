run_sources += files('bodies.c')
