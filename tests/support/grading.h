#pragma once

#include "tests/support/folder.h"
#include "tests/support/program.h"

#include <QJsonObject>

namespace gridwright::test {

/// Runs `gridwright grade`, without the sandbox if there is none here.
Run grade(QStringList arguments);
QList<QJsonObject> reportsOn(const QString& kind, const QString& path, const QStringList& options = {});
QJsonObject reportOn(const QString& kind, const QString& path, const QStringList& options = {});
/// A right function in Python.
QByteArray plainSolution(const QString& kind);
/// A right program for the sudoku that prints one of two texts.
QByteArray sudokuInWords(const QByteArray& yes, const QByteArray& no);
QStringList valuesIn(const QList<QJsonObject>& reports, const QString& key);
/// Writes a zip whose names are in CP866, as Windows does, and returns its path.
QString writeZip(const Folder& folder, const QString& name,
                 const QList<std::pair<QString, QByteArray>>& entries);

} // namespace gridwright::test
