playground_tables = moonphys_render
playground_command = []
