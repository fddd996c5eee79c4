#include "ui/homework/who_is_who.h"

#include "core/support/messages.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/panels/parts.h"
#include "ui/homework/dialog_fields.h"
#include "ui/paint/icons.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace gridwright {

namespace {

enum OwnerColumn { OwnerName, OwnedTask, OwnedFile, FileRole };

/// Offers the names that the class has, and takes any other.
class PupilDelegate : public QStyledItemDelegate {
public:
    PupilDelegate(const ClassWork& work, QObject* parent) : QStyledItemDelegate(parent), m_work(work) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        if (index.column() == OwnedTask) {
            auto* number = new QSpinBox(parent);
            number->setRange(1, static_cast<int>(m_work.tasks().size()));
            return number;
        }
        if (index.column() != OwnerName)
            return nullptr;
        QStringList names{QString()};
        for (const ListedPupil& pupil : m_work.list().pupils)
            names << pupil.name;
        for (const Submission& row : m_work.rows())
            names << row.pupil;
        names.removeDuplicates();
        auto* choice = new QComboBox(parent);
        choice->setEditable(true);
        choice->addItems(names);
        return choice;
    }

private:
    const ClassWork& m_work;
};

class WhoIsWho : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(WhoIsWho)

public:
    WhoIsWho(ClassWork& work, QWidget* parent)
        : FormDialog(tr("Who Is Who"), parent),
          m_work(work),
          m_files(new QTreeWidget),
          m_summary(sentenceLabel({}))
    {
        addField(
            {},
            sentenceLabel(tr(
                "Check whose each file is. To change that, double-click the name or press F2. Files under one name are one pupil's, and a file without a name is left out.")));
        addField({}, m_files);
        addField({}, m_summary);
        setRole(*m_files, WidgetRole::Table);
        m_files->setAccessibleName(tr("Files"));
        m_files->setHeaderLabels({tr("Pupil"), tr("Task"), tr("File"), tr("What it is")});
        m_files->setColumnHidden(OwnedTask, work.tasks().size() == 1);
        m_files->setColumnWidth(OwnedTask, 70);
        m_files->setSelectionBehavior(QAbstractItemView::SelectItems);
        m_files->setRootIsDecorated(false);
        m_files->setUniformRowHeights(true);
        m_files->setTextElideMode(Qt::ElideMiddle);
        m_files->setItemDelegate(new PupilDelegate(work, this));
        m_files->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed
                                 | QAbstractItemView::SelectedClicked);
        m_files->setMinimumSize(860, 380);
        m_files->setColumnWidth(OwnerName, 210);
        m_files->setColumnWidth(OwnedFile, 370);
        m_summary->setObjectName("ownerSummary");
        // The list is made anew, which must wait until its editor has closed.
        connect(m_files, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
            Owner owner{item->text(OwnerName).simplified()};
            if (const int task = item->text(OwnedTask).toInt(); task > 0)
                owner.task = task - 1;
            QMetaObject::invokeMethod(
                this,
                [this, owner, path = item->data(OwnedFile, Qt::UserRole).toString()] { give(path, owner); },
                Qt::QueuedConnection);
        });
        showFiles({});
        m_files->setFocus();
    }

private:
    /// A solution takes its helpers along. A name that came from a path has to be stated before it can join
    /// files.
    void give(const QString& path, const Owner& owner)
    {
        QMap<QString, Owner>& owners = m_work.book.decisions.owners;
        for (const Submission& row : m_work.rows()) {
            if (row.program.path == path || (row.pupil == owner.pupil && !owner.pupil.isEmpty())) {
                for (const QString& each : row.paths)
                    owners.insert(m_work.book.keyOf(each), {owner.pupil, row.task});
            }
        }
        owners.insert(m_work.book.keyOf(path), owner);
        m_work.sortIntoRows();
        showFiles(path);
    }

    QString roleOf(const Submission& row, const QString& path) const
    {
        const QList<ListedPupil>& listed = m_work.list().pupils;
        if (path != row.program.path)
            return tr("A part of %1").arg(row.program.fileName());
        if (!listed.isEmpty() && !row.pupil.isEmpty()
            && std::ranges::count(listed, row.pupil, &ListedPupil::name) == 0)
            return tr("Not on the class list");
        if (row.state != Submission::State::Program)
            return toSentence(row.why);
        return row.mayBeHelper ? tr("A solution, or a part of another") : tr("A solution");
    }

    void showFiles(const QString& current)
    {
        const QSignalBlocker quiet(m_files);
        m_files->clear();
        QSet<QString> pupils;
        QStringList absent;
        for (const Submission& row : m_work.rows()) {
            if (row.state == Submission::State::Absent)
                absent << row.pupil;
            else if (!row.pupil.isEmpty())
                pupils << row.pupil;
            for (const QString& path : row.paths) {
                const QString role = roleOf(row, path);
                auto* item = new QTreeWidgetItem(
                    m_files, {row.pupil, row.task ? QString::number(*row.task + 1) : QString(),
                              path.sliced(row.root.size()), role});
                item->setFlags(item->flags() | Qt::ItemIsEditable);
                item->setData(OwnedFile, Qt::UserRole, path);
                item->setToolTip(OwnedFile, "<p>" + path.toHtmlEscaped());
                item->setToolTip(FileRole, "<p>" + role.toHtmlEscaped());
                if (role != tr("A solution") && path == row.program.path)
                    item->setIcon(FileRole, themedIcon("info"));
                if (path == current || !m_files->currentItem())
                    m_files->setCurrentItem(item);
            }
        }
        QString summary = tr("Pupils who have handed in: %1.").arg(pupils.size());
        if (!absent.isEmpty())
            summary += ' '
                       + tr("Nothing from: %1.")
                             .arg(fontMetrics().elidedText(absent.join(", "), Qt::ElideRight, 1200));
        m_summary->setText(summary);
    }

    ClassWork& m_work;
    QTreeWidget* m_files;
    QLabel* m_summary;
};

} // namespace

std::optional<ClassWork> askWhoIsWho(QWidget* parent, ClassWork work)
{
    if (!WhoIsWho(work, parent).ask())
        return std::nullopt;
    return work;
}

} // namespace gridwright
