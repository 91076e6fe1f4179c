#include "platform/screen_saver.hpp"

#include <X11/Xlib.h>
#include <dbus/dbus.h>
#include <dlfcn.h>

// D-Bus is loaded as the game runs, so that it also starts on a machine that has only X.
#define FROM_DBUS(function) reinterpret_cast<decltype(&(function))>(dlsym(dbus, #function))

namespace toepoke::platform {

// GNOME, KDE and their like keep an idle clock of their own, and hold it for as long as the caller is on their bus.
std::shared_ptr<void> ScreenSaver::inhibit() {
  static void* const dbus = dlopen("libdbus-1.so.3", RTLD_NOW);
  DBusConnection* const bus = dbus ? FROM_DBUS(dbus_bus_get_private)(DBUS_BUS_SESSION, nullptr) : nullptr;
  if (!bus) return nullptr;
  FROM_DBUS(dbus_connection_set_exit_on_disconnect)(bus, FALSE);
  const char* const service = "org.freedesktop.ScreenSaver";
  const char* const program = "toepoke";
  const char* const reason = "Playing a game";
  DBusMessage* const call =
      FROM_DBUS(dbus_message_new_method_call)(service, "/org/freedesktop/ScreenSaver", service, "Inhibit");
  FROM_DBUS(dbus_message_append_args)(call, DBUS_TYPE_STRING, &program, DBUS_TYPE_STRING, &reason, DBUS_TYPE_INVALID);
  FROM_DBUS(dbus_connection_send)(bus, call, nullptr);
  FROM_DBUS(dbus_connection_flush)(bus);
  FROM_DBUS(dbus_message_unref)(call);
  return {bus, [](DBusConnection* connection) {
            FROM_DBUS(dbus_connection_close)(connection);
            FROM_DBUS(dbus_connection_unref)(connection);
          }};
}

void ScreenSaver::reset_idle_clock() const {
  auto* const server = static_cast<Display*>(display_.get());
  XResetScreenSaver(server);
  XFlush(server);
}

}  // namespace toepoke::platform
