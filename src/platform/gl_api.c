#include "platform/gl_api.h"

#include "platform/assets.h"
#include "platform/host.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

bool gl_api_load(GlApi *gl, Problem *problem) {
    static const struct {
        const char *name;
        size_t offset;
    } FUNCTIONS[] = {
#define GL_ENTRY(result, name, ...) {"gl" #name, offsetof(GlApi, name)},
        GL_FUNCTIONS(GL_ENTRY)
#undef GL_ENTRY
    };
    for (size_t i = 0; i < SDL_arraysize(FUNCTIONS); i++) {
        void *function = SDL_GL_GetProcAddress(FUNCTIONS[i].name);
        if (!function) {
            return problem_set(problem, "%s is missing", FUNCTIONS[i].name);
        }
        memcpy((char *)gl + FUNCTIONS[i].offset, &function, sizeof function);
    }
    return true;
}

/* A driver's log has many lines; the first names the fault. */
static bool refuse(const char *file, char *log, Problem *problem) {
    log[strcspn(log, "\r\n")] = '\0';
    return problem_set(problem, "%s does not compile: %s", file, log);
}

static bool attach(const GlApi *gl, GLuint program, GLenum stage, const char *file,
                   Problem *problem) {
    char *bytes = NULL;
    size_t size = 0;
    if (!assets_read(file, &bytes, &size, problem)) {
        return false;
    }
    const char *source = strncmp(bytes, "\xef\xbb\xbf", 3) == 0 ? bytes + 3 : bytes;
    const char *parts[] = {"", source};
    if (HOST.glsl_version != NULL) {
        parts[0] = HOST.glsl_version;
        parts[1] += strcspn(source, "\n");
    }
    GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, 2, parts, NULL);
    gl->CompileShader(shader);
    free(bytes);
    GLint compiled = GL_FALSE;
    char log[256] = "";
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
    return compiled || refuse(file, log, problem);
}

GLuint gl_api_program(const GlApi *gl, const char *name, Problem *problem) {
    char file[64];
    snprintf(file, sizeof file, "shaders/%s.frag", name);
    GLuint program = gl->CreateProgram();
    if (!attach(gl, program, GL_VERTEX_SHADER, "shaders/quad.vert", problem) ||
        !attach(gl, program, GL_FRAGMENT_SHADER, file, problem)) {
        return 0;
    }
    GLint linked = GL_FALSE;
    char log[256] = "";
    gl->LinkProgram(program);
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || refuse(file, log, problem) ? program : 0;
}
