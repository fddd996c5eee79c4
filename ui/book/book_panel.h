#pragma once

#include "core/book/design.h"
#include "ui/editor/model/background_task.h"
#include "ui/editor/panels/document_panel.h"

#include <QCache>
#include <QSet>

class QComboBox;
class QLabel;

namespace gridwright {

class PageView;
class TabModel;

/// Shows the current board's page as it will be printed, and draws the thumbnails of all pages.
class BookPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit BookPanel(TabModel& tab);

    QImage thumbnailOf(int index) override;
    void print() override;
    void offerFigures();

private:
    void refresh();
    void chooseFigures(int choice);
    void forgetThumbnails(int index, int removed, int inserted);

    TabModel& m_tab;
    QLabel* m_heading;
    PageView* m_page;
    QLabel* m_facts;
    QComboBox* m_figures;
    QWidget* m_tuning;
    /// A thumbnail that is out of date is shown until its successor has come.
    QCache<int, QImage> m_thumbnails{200};
    QSet<int> m_upToDate;
    bool m_isDrawingThumbnail = false;
    std::shared_ptr<const BookDesign> m_drawnDesign;
    BackgroundTask m_pageTask;
    BackgroundTask m_thumbnailTask;
};

} // namespace gridwright
