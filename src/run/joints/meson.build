run_sources += files('joint_quantities.c', 'joints.c')
