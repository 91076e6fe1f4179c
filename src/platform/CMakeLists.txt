if(WIN32)
  toepoke_folder(platform light PUBLIC toepoke_core PRIVATE comctl32 ole32 shell32 uuid WITHOUT linux)
  # See windows/utf8_paths.cpp.
  target_link_options(toepoke_platform INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
else()
  toepoke_folder(platform light PUBLIC toepoke_core PRIVATE X11::X11 X11::Xrandr ${CMAKE_DL_LIBS} WITHOUT windows)
  target_include_directories(toepoke_platform SYSTEM PRIVATE ${dbus_INCLUDE_DIRS})
endif()
