package nimbush.browser;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A reader, and a new blog for each test. */
abstract class BlogFixture {
    @RegisterExtension
    final Reader reader = new Reader();

    Blog blog;

    @BeforeEach
    void publish() throws IOException {
        blog = new Blog();
        reader.mayVisit(blog.origins());
    }

    @AfterEach
    void unpublish() {
        reader.driver().get("about:blank");
        blog.close();
    }

    /** Waits for the kind and the value of every widget in the post, as in "value 2, tree 5/8". */
    void seesAnswers(String answers) {
        String shown =
                "return [...document.querySelectorAll('[data-status]')].map(e => e.localName.slice(4) + ' ' + e.dataset.value).join(', ')";
        reader.await(() -> answers.equals(reader.script(shown)), () -> answers + ", but saw " + reader.script(shown));
    }

    /** The engines that the post has downloaded. */
    List<String> engines() {
        return blog.served.stream()
                .filter(name -> name.matches("nimbush-(light|wasm|engine).js"))
                .toList();
    }
}
