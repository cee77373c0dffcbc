public_include = include_directories('../include')
libm = cc.find_library('m', required: false)

# Arithmetic and text that the layers above share with the engine, so that all give the same bits.
subdir('math')
subdir('text')
