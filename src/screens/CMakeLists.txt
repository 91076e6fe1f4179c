toepoke_folder(screens PUBLIC toepoke_lab toepoke_replay toepoke_input toepoke_overlay toepoke_audio
               PRIVATE X11::X11 X11::Xrandr PkgConfig::dbus)
