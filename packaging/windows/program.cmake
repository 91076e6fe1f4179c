# What makes `toepoke` a Windows program: its icon and manifest, and no console window.
set(icon ${CMAKE_CURRENT_BINARY_DIR}/toepoke.ico)
add_custom_command(OUTPUT ${icon} COMMAND icotool --create --output ${icon} ${PROJECT_SOURCE_DIR}/sprites/icon.png
                   DEPENDS ${PROJECT_SOURCE_DIR}/sprites/icon.png)
configure_file(${CMAKE_CURRENT_LIST_DIR}/toepoke.rc.in toepoke.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/toepoke.rc PROPERTIES OBJECT_DEPENDS ${icon})
target_sources(toepoke PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/toepoke.rc ${CMAKE_CURRENT_LIST_DIR}/manifest.rc)
set_target_properties(toepoke PROPERTIES WIN32_EXECUTABLE ON)

# A prompt does not wait for such a program. So there is a twin that is marked as a console's, under the name that a
# prompt looks for first.
add_custom_command(TARGET toepoke POST_BUILD COMMAND ${CMAKE_OBJCOPY} --strip-all --subsystem console
                   $<TARGET_FILE:toepoke> ${PROJECT_BINARY_DIR}/toepoke.com)
