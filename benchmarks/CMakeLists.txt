find_package(benchmark REQUIRED)

add_executable(toepoke_benchmark tick_benchmark.cpp)
target_link_libraries(toepoke_benchmark PRIVATE toepoke_catalogue toepoke_loop box2d::box2d benchmark::benchmark_main)
