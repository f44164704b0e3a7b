// print-random-states DIALECT FILE: the converter's code for the first of RandomStates, as a list of lambdas.
#include <fstream>

#include "dialects/print.hpp"
#include "dialects/random_states.hpp"

int main(int argc, char** argv) {
    using namespace lab::dialects;
    Dialect dialect{};
    if (argc != 3 || lab::read_enum("dialect", argv[1], dialect_names, dialect)) return 2;

    const char* result = dialect == Dialect::Lab      ? "return state;"
                         : dialect == Dialect::Vulkan ? "return Pipeline{depthStencil, attachment, raster};"
                                                      : "";
    std::ofstream file(argv[2]);
    RandomStates random(dialect);
    file << "const std::vector<Snippet> snippets{\n";
    for (int i = 0; i < 100; ++i) file << "[] {\n" << print(random.next(), dialect).code << result << "},\n";
    file << "};\n";

    // The table's numbers are checked against the real header too.
    for (const Vocabulary& vocabulary : api(dialect).vocabularies) {
        for (std::size_t i = 0; i < vocabulary.words.size(); ++i) {
            const std::string word = api(dialect).spell(vocabulary.kind, static_cast<int>(i));
            if (!word.empty())
                file << "static_assert(static_cast<int>(" << word << ") == " << vocabulary.words[i].number
                     << ");\n";
        }
    }
    return file ? 0 : 1;
}
