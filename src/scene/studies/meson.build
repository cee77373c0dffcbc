scene_sources += files('sweep_values.c')
