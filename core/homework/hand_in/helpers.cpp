#include "core/homework/hand_in/helpers.h"

#include "core/programs/languages/language.h"

#include <QFileInfo>

namespace gridwright {

namespace {

/// These describe a package, and are never a solution.
bool describesPackage(const QString& name)
{
    return QStringList{"__init__.py", "package-info.java", "module-info.java"}.contains(name);
}

QString stemOf(const QString& name)
{
    return name.section('.', 0, 0).toLower();
}

InputMethods inputMethodsOfFile(const QString& name, const QByteArray& source)
{
    return languageOfFile(name)->inputMethodsOf({.files = {{name, source}}, .main = name});
}

bool isWholeSolution(const QString& name, const QByteArray& source)
{
    const auto isAnswered = [&source](Kind kind) { return source.contains(functionNameOf(kind).toUtf8()); };
    if (QFileInfo(name).suffix().startsWith('h', Qt::CaseInsensitive))
        return false;
    return inputMethodsOfFile(name, source).readsInput || std::ranges::any_of(allKinds, isAnswered);
}

/// Two files of two pupils look like one pupil's, if one of them imports the other.
bool looksLikeOnePupils(const HandedSource& main, const ProgramFiles& needed)
{
    if (needed.size() == 1 || isUsualMainName(main.name))
        return true;
    if (const InputMethods own = inputMethodsOfFile(main.name, *main.source);
        !own.hasFunction && !own.readsInput)
        return false;
    return std::ranges::none_of(needed.keys(), [&](const QString& name) {
        return stemOf(name) != stemOf(main.name) && isWholeSolution(name, needed[name]);
    });
}

QStringList foldersAround(const HandedSource& file)
{
    QStringList folders{QString()};
    for (qsizetype slash = file.folder.indexOf('/'); slash >= 0; slash = file.folder.indexOf('/', slash + 1))
        folders << file.folder.left(slash + 1);
    return folders;
}

class HelperSearch {
public:
    HelperSearch(const QList<HandedSource>& files, const QHash<QString, QString>& owners)
        : m_files(files), m_owners(owners), m_uses(files.size())
    {
        for (qsizetype index = 0; index < files.size(); ++index) {
            const HandedSource& file = files[index];
            if (!file.source || (owners.contains(file.path) && ownerOf(index).isEmpty()))
                continue;
            m_sources << index;
            m_indices.insert(file.folder + file.name, index);
            for (const QString& folder : foldersAround(file))
                m_pools[{ownerOf(index), folder}].insert((file.folder + file.name).sliced(folder.size()),
                                                         *file.source);
        }
    }

    QList<FileUse> uses()
    {
        findNeeds();
        for (const qsizetype index : std::as_const(m_sources)) {
            const HandedSource& file = m_files[index];
            const bool isAlone =
                m_solutionsIn.value(file.folder) == 1 && looksLikeOnePupils(file, m_needs[index]);
            if (!m_uses[index].mayBeHelper && (!ownerOf(index).isEmpty() || isAlone))
                give(index, m_needs[index]);
        }
        // A header that has the name of its source is the same pupil's.
        for (const qsizetype index : std::as_const(m_sources)) {
            if (m_uses[index].isPart || !m_uses[index].files.isEmpty())
                continue;
            ProgramFiles own = m_needs[index];
            own.removeIf([this, index](ProgramFiles::iterator each) {
                return stemOf(each.key()) != stemOf(m_files[index].name);
            });
            give(index, own);
        }
        for (const qsizetype index : std::as_const(m_sources)) {
            if (m_files[index].isNamedByUser && !m_uses[index].isPart)
                addUnnamedNeighbours(index);
        }
        return m_uses;
    }

private:
    QString ownerOf(qsizetype index) const { return m_owners.value(m_files[index].path); }

    void findNeeds()
    {
        for (const qsizetype index : std::as_const(m_sources)) {
            const HandedSource& file = m_files[index];
            ProgramFiles& needed = m_needs[index] = {{file.name, *file.source}};
            addNeededFiles(needed, m_pools.value({ownerOf(index), file.folder}));
            m_uses[index].isPart = describesPackage(file.name) && !file.isNamedByUser;
            // Of two files that need each other, the first counts as the solution.
            if (m_uses[index].mayBeHelper || m_uses[index].isPart)
                continue;
            for (const QString& name : needed.keys()) {
                if (name != file.name)
                    m_uses[m_indices[file.folder + name]].mayBeHelper = true;
            }
        }
        for (const qsizetype index : std::as_const(m_sources)) {
            if (m_uses[index].mayBeHelper || m_uses[index].isPart)
                continue;
            for (const QString& folder : foldersAround(m_files[index]))
                ++m_solutionsIn[folder];
        }
    }

    void give(qsizetype index, const ProgramFiles& files)
    {
        m_uses[index].files = files;
        for (const QString& name : files.keys()) {
            if (name == m_files[index].name)
                continue;
            const qsizetype helper = m_indices[m_files[index].folder + name];
            m_uses[helper].isPart = true;
            m_uses[index].helpers << m_files[helper].path;
        }
    }

    /// The user has named only the main file, and its modules are still on the disk.
    void addUnnamedNeighbours(qsizetype index)
    {
        const HandedSource& file = m_files[index];
        if (!m_neighbours.contains(file.folder + QFileInfo(file.name).suffix()))
            m_neighbours.insert(file.folder + QFileInfo(file.name).suffix(), neighboursOf(file.path));
        ProgramFiles pool = m_neighbours[file.folder + QFileInfo(file.name).suffix()];
        pool.removeIf(
            [&](ProgramFiles::iterator each) { return m_indices.contains(file.folder + each.key()); });
        ProgramFiles needed = m_uses[index].files;
        addNeededFiles(needed, pool);
        if (looksLikeOnePupils(file, needed))
            m_uses[index].files = needed;
    }

    const QList<HandedSource>& m_files;
    const QHash<QString, QString>& m_owners;
    QList<FileUse> m_uses;
    QList<qsizetype> m_sources;
    QHash<QString, qsizetype> m_indices;
    /// By owner and folder, all the sources in that folder and below it.
    QHash<std::pair<QString, QString>, ProgramFiles> m_pools;
    QHash<qsizetype, ProgramFiles> m_needs;
    QHash<QString, int> m_solutionsIn;
    QHash<QString, ProgramFiles> m_neighbours;
};

} // namespace

QList<FileUse> usesOf(const QList<HandedSource>& files, const QHash<QString, QString>& owners)
{
    return HelperSearch(files, owners).uses();
}

bool isUsualMainName(const QString& name)
{
    return stemOf(name) == "main" || stemOf(name) == "solution";
}

} // namespace gridwright
