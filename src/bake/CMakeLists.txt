find_package(SFML 2.5 REQUIRED COMPONENTS audio)
toepoke_folder(bake usual PUBLIC toepoke_view sfml-graphics sfml-audio PRIVATE PkgConfig::stb Threads::Threads)

add_executable(toepoke-bake main.cpp)
target_link_libraries(toepoke-bake PRIVATE toepoke_bake CLI11::CLI11)
