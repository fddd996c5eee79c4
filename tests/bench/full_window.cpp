#include "core/support/messages.h"
#include "core/support/session.h"
#include "tests/bench/first_frame.h"
#include "ui/window/main_window.h"

#include <QApplication>

// Starts as the editor does, in a program of its own so that Qt Test is not loaded.
int main(int argc, char** argv)
{
    const std::future<void> fonts = gridwright::startReadingFonts();
    const QApplication application(argc, argv);
    fonts.wait();
    gridwright::installTranslations();
    gridwright::MainWindow window;
    const gridwright::bench::ExitOnFirstFrame watch(window);
    if (QApplication::arguments().contains("The start page"))
        window.start({});
    else
        window.show();
    return QApplication::exec();
}
