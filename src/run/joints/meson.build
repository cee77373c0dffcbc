run_sources += files('driving.c', 'joint_quantities.c', 'joints.c')
