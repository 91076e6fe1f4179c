toepoke_folder(cli light PUBLIC toepoke_imports toepoke_lab toepoke_screens PRIVATE CLI11::CLI11)
target_compile_definitions(toepoke_cli PRIVATE TOEPOKE_VERSION="${PROJECT_VERSION}")

add_executable(toepoke main.cpp)
target_link_libraries(toepoke PRIVATE toepoke_cli)
if(WIN32)
  include(${PROJECT_SOURCE_DIR}/packaging/windows/program.cmake)
endif()
