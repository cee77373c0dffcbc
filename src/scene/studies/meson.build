scene_sources += files('solves.c', 'study.c', 'sweep_values.c', 'sweeps.c')
