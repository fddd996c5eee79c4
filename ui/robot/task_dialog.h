#pragma once

#include "core/homework/robot/robot_assignment.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/background_task.h"

class QLabel;
class QListWidget;
class QListWidgetItem;

namespace gridwright {

class Document;
struct Theme;

/// Chooses the fields that a robot's task is marked on, and shows them all.
class TaskDialog : public FormDialog {
    Q_OBJECT
public:
    TaskDialog(const Document& document, Sandbox sandbox, const Theme& theme, QWidget* parent);

    RobotTask task() const;

private:
    void refresh();
    void showFields(const Result<std::shared_ptr<const RobotAssignment>>& suite);
    void strike(const QListWidgetItem* item);

    Sandbox m_sandbox;
    const Theme& m_theme;
    std::vector<Entry> m_drawn;
    RobotTask m_task;
    QCheckBox* m_stretches;
    QCheckBox* m_allowsLengthOne;
    QCheckBox* m_needsSameEnd;
    QLabel* m_summary;
    QListWidget* m_fields;
    BackgroundTask m_work;
};

} // namespace gridwright
