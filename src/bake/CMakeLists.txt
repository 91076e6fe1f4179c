toepoke_folder(bake PUBLIC toepoke_content sfml-graphics sfml-audio PRIVATE PkgConfig::stb Threads::Threads)

add_executable(toepoke-bake main.cpp)
target_link_libraries(toepoke-bake PRIVATE toepoke_bake CLI11::CLI11)
