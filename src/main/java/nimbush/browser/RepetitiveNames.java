package nimbush.browser;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.teavm.backend.javascript.codegen.AliasProvider;
import org.teavm.backend.javascript.codegen.ScopedName;
import org.teavm.backend.javascript.rendering.RenderingContext;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.backend.javascript.rendering.RenderingUtil;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;

/**
 * Minified names that gzip well. TeaVM gives everything a name of its own, in order of frequency, so that no two
 * constructors or accessors read alike, and thousands of rare names are three random letters each.
 */
final class RepetitiveNames implements AliasProvider {
    // Fields and methods are both properties of the object, so their names must differ.
    private static final String FIELD_INITIALS = "abcdefghijklmnopqrstuvwxyz";
    private static final String OTHER_INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** How many names there are of one or two characters. */
    private static final int SHORT_NAMES = OTHER_INITIALS.length() * (1 + 64);

    private final ClassReaderSource classes;
    private final Map<Object, Integer> places = new HashMap<>();
    private final Set<String> taken = new HashSet<>(RenderingUtil.KEYWORDS);
    private int globals;
    private int methods;

    private RepetitiveNames(RenderingManager renderer) {
        classes = renderer.getOriginalClassSource();
        for (String name : renderer.getClassSource().getClassNames()) {
            ClassReader type = renderer.getClassSource().get(name);
            enter(name);
            type.getFields().stream()
                    .filter(field -> field.hasModifier(ElementModifier.STATIC))
                    .forEach(field -> enter(field.getReference()));
            type.getMethods().stream()
                    .filter(method -> method.getProgram() != null)
                    .forEach(method -> enter(method.getReference()));
        }
    }

    private void enter(Object declaration) {
        places.put(declaration, places.size());
    }

    /** TeaVM has no setting for this. If a later version renames either private field, the build stops here. */
    static void install(RenderingManager renderer) {
        try {
            Object naming = ((RenderingContext) opened(renderer, "context").get(renderer)).getNaming();
            opened(naming, "aliasProvider").set(naming, new RepetitiveNames(renderer));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of TeaVM keeps its names elsewhere.", e);
        }
    }

    private static Field opened(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    /** A field is named by its place in its object, so every class has a first, a second and so on. */
    @Override
    public String getFieldAlias(FieldReference field) {
        ClassReader owner = Objects.requireNonNull(classes.get(field.getClassName()));
        int place = instanceFields(owner).indexOf(field);
        if (place < 0) {
            throw new IllegalStateException("No class declares " + field + ".");
        }
        for (String parent = owner.getParent(); parent != null; parent = owner.getParent()) {
            owner = classes.get(parent);
            place += instanceFields(owner).size();
        }
        return RenderingUtil.indexToId(place, FIELD_INITIALS);
    }

    @Override
    public String getMethodAlias(MethodDescriptor method) {
        return RenderingUtil.indexToId(methods++, OTHER_INITIALS);
    }

    @Override
    public ScopedName getStaticFieldAlias(FieldReference field) {
        return global(field);
    }

    @Override
    public ScopedName getStaticMethodAlias(MethodReference method) {
        return global(method);
    }

    @Override
    public ScopedName getClassAlias(String type) {
        return global(type);
    }

    @Override
    public ScopedName getClassInitAlias(String type) {
        return global(type);
    }

    @Override
    public ScopedName getFunctionAlias(String function) {
        return global(function);
    }

    @Override
    public String getAdditionalScopeName() {
        return global("").name;
    }

    @Override
    public void reserveName(String name) {
        taken.add(name);
    }

    /** TeaVM asks for the commonest first, and they get the short names. The rest follow the order of the file. */
    private ScopedName global(Object declaration) {
        int index = globals < SHORT_NAMES ? globals++ : SHORT_NAMES + places.getOrDefault(declaration, 0);
        while (!taken.add(RenderingUtil.indexToId(index, OTHER_INITIALS))) {
            index++;
        }
        return new ScopedName(RenderingUtil.indexToId(index, OTHER_INITIALS), false);
    }

    private static List<FieldReference> instanceFields(ClassReader type) {
        return type.getFields().stream()
                .filter(field -> !field.hasModifier(ElementModifier.STATIC))
                .map(FieldReader::getReference)
                .toList();
    }
}
