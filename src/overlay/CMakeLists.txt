toepoke_folder(overlay light PUBLIC toepoke_view toepoke_lab PRIVATE imgui::imgui OpenGL::GL
               PRECOMPILE panels/panels.hpp pitch/layers.hpp)

# The definitions for fonts.hpp, made from the files of the system that builds the game.
set(fonts ${CMAKE_CURRENT_BINARY_DIR}/fonts.cpp)
function(bytes_of_font variable name)
  find_file(${name} ${name}.ttf REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF NO_CMAKE_FIND_ROOT_PATH)
  file(READ ${${name}} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" ${variable} ${hex})
  return(PROPAGATE ${variable})
endfunction()
if(${CMAKE_CURRENT_LIST_FILE} IS_NEWER_THAN ${fonts})
  bytes_of_font(regular DejaVuSans)
  bytes_of_font(bold DejaVuSans-Bold)
  file(WRITE ${fonts} "#include \"overlay/fonts.hpp\"\nusing namespace std::literals;\n"
                      "const std::string_view toepoke::overlay::regular_font = \"${regular}\"sv;\n"
                      "const std::string_view toepoke::overlay::bold_font = \"${bold}\"sv;\n")
endif()
target_sources(toepoke_overlay PRIVATE ${fonts})
set_source_files_properties(${fonts} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
