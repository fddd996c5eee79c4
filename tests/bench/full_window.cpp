#include "core/support/messages.h"
#include "tests/bench/first_frame.h"
#include "ui/window/main_window.h"

#include <QApplication>

// Starts as the editor does, in a program of its own so that Qt Test is not loaded.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    gridwright::installTranslations();
    gridwright::MainWindow window;
    const gridwright::bench::ExitOnFirstFrame watch(window);
    if (QApplication::arguments().contains("The start page"))
        window.start({});
    else
        window.show();
    return QApplication::exec();
}
