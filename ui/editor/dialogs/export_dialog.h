#pragma once

#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/background_task.h"
#include "ui/paint/pictures.h"

class QLabel;

namespace gridwright {

class ColourButton;
class TabModel;

/// Takes a copy of what a tab's screen shows, without the overlays that only help editing.
PictureOptions shownPictureOf(const TabModel& tab);

/// Asks how the shown board is to be pictured or printed, and shows the result as the fields change.
class ExportDialog : public FormDialog {
    Q_OBJECT
public:
    ExportDialog(const TabModel& tab, bool isForPrinter, QWidget* parent);

    /// There is no type if the boards go to the printer.
    std::optional<PictureType> type() const;
    PictureOptions options() const;
    /// The shown board, and the boards for pages, which may be all of the document.
    const Entry& shown() const { return m_shown; }
    QList<Entry> pages() const;

private:
    void addLookFields();
    void addOverlayFields();
    bool isOnPages() const { return type().value_or(PictureType::Pdf) == PictureType::Pdf; }
    bool hasCoordinates() const;
    Look look() const;
    void refresh();

    const TabModel& m_tab;
    Entry m_shown;
    PictureOptions m_onScreen;
    QLabel* m_preview;
    QLabel* m_caption;
    QComboBox* m_type;
    QComboBox* m_style = nullptr;
    QComboBox* m_solution = nullptr;
    QComboBox* m_walls = nullptr;
    QSpinBox* m_cellSize = nullptr;
    QSpinBox* m_wallWidth = nullptr;
    QComboBox* m_colours = nullptr;
    QWidget* m_ownColours = nullptr;
    QList<ColourButton*> m_colourButtons;
    std::vector<std::pair<bool Overlays::*, QCheckBox*>> m_overlays;
    QCheckBox* m_all = nullptr;
    BackgroundTask m_task;
};

} // namespace gridwright
