command_sources += files('casting.c', 'reading.c', 'shapes.c', 'showing.c')
