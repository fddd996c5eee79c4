#pragma once

#include "core/text/diagnostic.h"

#include <QString>

class QWidget;

namespace gridwright {

/// Runs work on another thread and returns when it is done. Meanwhile the window repaints but takes no input;
/// if it lasts, a progress dialog offers to cancel.
void runJob(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

template <class Work>
auto resultOfJob(QWidget* parent, const QString& label, Work work)
{
    std::optional<decltype(work(Progress()))> result;
    runJob(parent, label, [&](const Progress& progress) { result = work(progress); });
    return std::move(*result);
}

/// Whether a job or a question is under way, during which timers must leave the documents alone.
bool isBusy();

} // namespace gridwright
