#include "tests/bench/first_frame.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

// The peer for the time to the first frame.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.menuBar()->addMenu("&File");
    window.resize(1280, 800);
    const gridwright::bench::ExitOnFirstFrame watch(window);
    window.show();
    return QApplication::exec();
}
