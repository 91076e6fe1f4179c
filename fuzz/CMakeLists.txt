# Only the readers, and what uses their results, steer the search. Tracing the tick would slow it and teach it nothing.
# The flags are those of -fsanitize=fuzzer-no-link, which would not fit the precompiled headers.
foreach(folder competition people files assets catalogue career saves imports replay)
  target_compile_options(toepoke_${folder} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
endforeach()

add_library(toepoke_fuzzer OBJECT fuzzer.cpp)
target_link_libraries(toepoke_fuzzer PUBLIC toepoke_test_support)
target_link_options(toepoke_fuzzer INTERFACE -fsanitize=fuzzer)
toepoke_compile(toepoke_fuzzer light)

function(toepoke_fuzz name)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE toepoke_fuzzer)
  toepoke_compile(fuzz_${name} light)
endfunction()

toepoke_fuzz(replays)
target_link_libraries(fuzz_replays PRIVATE toepoke_replay PkgConfig::zstd)
toepoke_fuzz(imports)
target_link_libraries(fuzz_imports PRIVATE toepoke_imports)
toepoke_fuzz(saves)
target_sources(fuzz_saves PRIVATE yaml_mutator.cpp)
