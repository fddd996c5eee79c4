#pragma once

#include "app/session.h"

#include <QApplication>
#include <QTest>

namespace gridwright::test {

/// Runs the tests of one class. The arguments are those of any Qt Test program.
template <class Tests>
int runTests(int argc, char** argv)
{
    // On Windows the results would otherwise go to a debugger, and not to CTest.
    qputenv("QT_ASSUME_STDERR_HAS_CONSOLE", "1");
    prepareProcess();
    drawWithoutDisplay();
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    Tests tests;
    return QTest::qExec(&tests, argc, argv);
}

} // namespace gridwright::test
